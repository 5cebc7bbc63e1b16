AWSTemplateFormatVersion: "2010-09-09"
Transform: AWS::Serverless-2016-10-31
Description: FinSense, a financial copilot whose figures can be trusted.

Parameters:
  Access:
    Type: String
    Default: invite
    AllowedValues: [invite, open, public]
    Description: Sign in by invitation, sign up freely, or an open demo with no sign-in.
  SignUpDomain:
    Type: String
    Default: ""
    Description: With open sign-up, admit only email addresses at this domain.
  Domain:
    Type: String
    Default: ""
    Description: A custom domain for the site. It needs Certificate.
  Certificate:
    Type: String
    Default: ""
    Description: The ARN of an ACM certificate for Domain, in us-east-1.
  AlarmEmail:
    Type: String
    Default: ""
    Description: Where alarms are sent.
  SnapStart:
    Type: String
    Default: None
    AllowedValues: [None, PublishedVersions]
    Description: PublishedVersions shortens cold starts, for a standing charge.
  UserDailyTokens:
    Type: Number
    Default: 1000000
  UserDailySearches:
    Type: Number
    Default: 40
  SiteDailyTokens:
    Type: Number
    Default: 20000000
  SiteDailySearches:
    Type: Number
    Default: 500
  RequestsPerSecond:
    Type: Number
    Default: 100
    Description: The throttle on the HTTP API, and on messages from sockets.
  Place:
    Type: String
    Default: aws
    AllowedValues: [aws, laptop]
    Description: Only `finsense serve` sets laptop, which has one user and no sign-in.

Conditions:
  Hosted: !Equals [!Ref Place, aws]
  OpenSignUp: !Equals [!Ref Access, open]
  HasDomain: !And [!Not [!Equals [!Ref Domain, ""]], !Not [!Equals [!Ref Certificate, ""]]]
  HasAlarmEmail: !Not [!Equals [!Ref AlarmEmail, ""]]

Globals:
  Function:
    Runtime: python3.14
    Architectures: [x86_64]
    MemorySize: 1024
    Timeout: 29
    Tracing: Active
    Layers: [!Ref Core]
    LoggingConfig: {LogGroup: !Ref Logs}
    # SnapStart works only on published versions.
    AutoPublishAlias: live
    VersionDeletionPolicy: Delete
    SnapStart: {ApplyOn: !Ref SnapStart}
    Environment:
      Variables:
        FINSENSE_CHATS_TABLE: !Ref Chats
        FINSENSE_EVENTS_TABLE: !Ref Events
        FINSENSE_TRACES_TABLE: !Ref Traces
        FINSENSE_FILES_TABLE: !Ref Files
        FINSENSE_CACHE_TABLE: !Ref Cache
        # Spelled out, because a reference to the bucket or the machine would make a cycle.
        FINSENSE_BUCKET: !Sub ${AWS::StackName}-${AWS::AccountId}-${AWS::Region}
        FINSENSE_STATE_MACHINE: !Sub arn:${AWS::Partition}:states:${AWS::Region}:${AWS::AccountId}:stateMachine:${AWS::StackName}-turn
        FINSENSE_SOCKET_ENDPOINT: !Sub https://${SocketApi}.execute-api.${AWS::Region}.${AWS::URLSuffix}/live
        FINSENSE_LOCAL_USER: !If [Hosted, "", local]
        FINSENSE_ACCESS: !Ref Access
        FINSENSE_USER_DAILY_TOKENS: !Ref UserDailyTokens
        FINSENSE_USER_DAILY_SEARCHES: !Ref UserDailySearches
        FINSENSE_SITE_DAILY_TOKENS: !Ref SiteDailyTokens
        FINSENSE_SITE_DAILY_SEARCHES: !Ref SiteDailySearches
        POWERTOOLS_METRICS_NAMESPACE: !Ref AWS::StackName

Resources:
  Core:
    Type: AWS::Serverless::LayerVersion
    Properties:
      ContentUri: layers/core
      CompatibleRuntimes: [python3.14]
      CompatibleArchitectures: [x86_64]
      RetentionPolicy: Delete
    Metadata: {BuildMethod: makefile, BuildArchitecture: x86_64, ContextPath: functions}

  # ---------------------------------------------------------------- The agent

  Turn:
    Type: AWS::Serverless::StateMachine
    Properties:
      Name: !Sub ${AWS::StackName}-turn
      DefinitionUri: workflows/turn.asl.json
      Tracing: {Enabled: true}
      DefinitionSubstitutions:
        FirstLook: !Ref FirstLook.Alias
        Router: !Ref Router.Alias
        Responder: !Ref Responder.Alias
        MarketTools: !Ref MarketTools.Alias
        DocumentsTools: !Ref DocumentsTools.Alias
        LightTools: !Ref LightTools.Alias
        Closer: !Ref Closer.Alias
      Policies:
        - !Ref StartTurns
        - Statement:
            - Effect: Allow
              Action: lambda:InvokeFunction
              Resource:
                - !Ref FirstLook.Alias
                - !Ref Router.Alias
                - !Ref Responder.Alias
                - !Ref MarketTools.Alias
                - !Ref DocumentsTools.Alias
                - !Ref LightTools.Alias
                - !Ref Closer.Alias
            # Waiting for sub-agents.
            - Effect: Allow
              Action: [states:DescribeExecution, states:StopExecution]
              Resource: !Sub arn:${AWS::Partition}:states:${AWS::Region}:${AWS::AccountId}:execution:${AWS::StackName}-turn:*
            - Effect: Allow
              Action: [events:PutTargets, events:PutRule, events:DescribeRule]
              Resource: !Sub arn:${AWS::Partition}:events:${AWS::Region}:${AWS::AccountId}:rule/StepFunctionsGetEventsForStepFunctionsExecutionRule

  FirstLook:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile, ContextPath: functions}
    Properties:
      CodeUri: functions/first_look
      Handler: first_look_handler.handle
      Environment:
        Variables:
          FINSENSE_SETTINGS_SECRET: !If [Hosted, !Ref Settings, ""]
      Policies: [!Ref UseChats, !Ref WriteLog, !Ref ReadFiles, !Ref ReadSettings]

  Router:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile, ContextPath: functions}
    Properties:
      CodeUri: functions/router
      Handler: router_handler.handle
      Timeout: 890
      Environment:
        Variables:
          FINSENSE_SETTINGS_SECRET: !If [Hosted, !Ref Settings, ""]
      Policies: [!Ref UseChats, !Ref WriteLog, !Ref ReadFiles, !Ref ReadSettings]

  Responder:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile, ContextPath: functions}
    Properties:
      CodeUri: functions/responder
      Handler: responder_handler.handle
      Timeout: 890
      Environment:
        Variables:
          FINSENSE_SETTINGS_SECRET: !If [Hosted, !Ref Settings, ""]
      Policies: [!Ref UseChats, !Ref WriteLog, !Ref ReadFiles, !Ref ReadSettings]

  MarketTools:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile, ContextPath: functions}
    Properties:
      CodeUri: functions/market_tools
      Handler: market_tools_handler.handle
      Timeout: 80
      MemorySize: 1769
      Environment:
        Variables:
          FINSENSE_SETTINGS_SECRET: !If [Hosted, !Ref Settings, ""]
      Policies: [!Ref UseChats, !Ref WriteLog, !Ref UseCache, !Ref ReadFiles, !Ref WriteFiles, !Ref ReadSettings]

  DocumentsTools:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile, ContextPath: functions}
    Properties:
      CodeUri: functions/documents_tools
      Handler: documents_tools_handler.handle
      Timeout: 80
      MemorySize: 1769
      Environment:
        Variables:
          FINSENSE_SETTINGS_SECRET: !If [Hosted, !Ref Settings, ""]
      Policies: [!Ref UseChats, !Ref WriteLog, !Ref UseCache, !Ref ReadFiles, !Ref ReadSettings]

  LightTools:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile, ContextPath: functions}
    Properties:
      CodeUri: functions/light_tools
      Handler: light_tools_handler.handle
      Timeout: 80
      Environment:
        Variables:
          FINSENSE_SETTINGS_SECRET: !If [Hosted, !Ref Settings, ""]
      Policies: [!Ref UseChats, !Ref WriteLog, !Ref Erase, !Ref UseCache, !Ref ReadFiles, !Ref ReadSettings]

  Closer:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile, ContextPath: functions}
    Properties:
      CodeUri: functions/closer
      Handler: closer_handler.handle
      Timeout: 290
      Environment:
        Variables:
          FINSENSE_SETTINGS_SECRET: !If [Hosted, !Ref Settings, ""]
      Policies: [!Ref UseChats, !Ref WriteLog, !Ref Erase, !Ref ReadSettings]
      Events:
        ExecutionEndedBadly:
          Type: EventBridgeRule
          Properties:
            Pattern:
              source: [aws.states]
              detail-type: [Step Functions Execution Status Change]
              detail:
                status: [FAILED, TIMED_OUT, ABORTED]
                stateMachineArn:
                  - !Sub arn:${AWS::Partition}:states:${AWS::Region}:${AWS::AccountId}:stateMachine:${AWS::StackName}-turn

  # ---------------------------------------------------------------- In the background

  # Briefs, forecasts and deletions. Every time zone is a whole number of quarter hours off UTC.
  Sweeper:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile, ContextPath: functions}
    Properties:
      CodeUri: functions/sweeper
      Handler: sweeper_handler.handle
      Timeout: 840
      Environment:
        Variables:
          FINSENSE_SETTINGS_SECRET: !If [Hosted, !Ref Settings, ""]
      Policies: [!Ref UseChats, !Ref WriteLog, !Ref Erase, !Ref UseCache, !Ref ReadFiles, !Ref WriteFiles, !Ref StartTurns, !Ref ReadSettings]
      Events:
        Sweep:
          Type: ScheduleV2
          Properties:
            ScheduleExpression: cron(0/15 * * * ? *)

  FileReader:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile, ContextPath: functions}
    Properties:
      CodeUri: functions/file_reader
      Handler: file_reader_handler.handle
      Timeout: 300
      MemorySize: 2048
      Policies: [!Ref UseChats, !Ref ReadFiles, !Ref WriteFiles]
      Events:
        Uploaded:
          Type: S3
          Properties:
            Bucket: !Ref Bucket
            Events: s3:ObjectCreated:*
            Filter: {S3Key: {Rules: [{Name: prefix, Value: uploads/}]}}

  # ---------------------------------------------------------------- The socket

  Socket:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile, ContextPath: functions}
    Properties:
      CodeUri: functions/socket
      Handler: socket_handler.handle
      Policies: [!Ref UseChats, !Ref WriteLog, !Ref Erase, !Ref StartTurns]

  SocketApi:
    Type: AWS::ApiGatewayV2::Api
    Properties:
      Name: !Sub ${AWS::StackName}-socket
      ProtocolType: WEBSOCKET
      RouteSelectionExpression: $request.body.action

  SocketIntegration:
    Type: AWS::ApiGatewayV2::Integration
    Properties:
      ApiId: !Ref SocketApi
      IntegrationType: AWS_PROXY
      IntegrationUri: !Sub
        - arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${Function}/invocations
        - Function: !Ref Socket.Alias

  ConnectRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref SocketApi
      RouteKey: $connect
      Target: !Sub integrations/${SocketIntegration}

  MessageRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref SocketApi
      RouteKey: $default
      Target: !Sub integrations/${SocketIntegration}

  SocketStage:
    Type: AWS::ApiGatewayV2::Stage
    DependsOn: [ConnectRoute, MessageRoute]
    Properties:
      ApiId: !Ref SocketApi
      StageName: live
      AutoDeploy: true
      # By route, so that the posts which stream answers are not counted.
      RouteSettings:
        $connect: {ThrottlingRateLimit: !Ref RequestsPerSecond, ThrottlingBurstLimit: !Ref RequestsPerSecond}
        $default: {ThrottlingRateLimit: !Ref RequestsPerSecond, ThrottlingBurstLimit: !Ref RequestsPerSecond}

  SocketPermission:
    Type: AWS::Lambda::Permission
    Properties:
      Action: lambda:InvokeFunction
      FunctionName: !Ref Socket.Alias
      Principal: apigateway.amazonaws.com
      SourceArn: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${SocketApi}/*

  # ---------------------------------------------------------------- The HTTP API

  Api:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile, ContextPath: functions}
    Properties:
      CodeUri: functions/api
      Handler: api_handler.handle
      Environment:
        Variables:
          FINSENSE_SETTINGS_SECRET: !If [Hosted, !Ref Settings, ""]
          FINSENSE_MARKET_EXECUTOR: !Ref MarketTools.Alias
          FINSENSE_DOCUMENTS_EXECUTOR: !Ref DocumentsTools.Alias
          FINSENSE_LIGHT_EXECUTOR: !Ref LightTools.Alias
          FINSENSE_SOCKET_URL: !If
            - Hosted
            - !Sub wss://${SocketApi}.execute-api.${AWS::Region}.${AWS::URLSuffix}/live
            - /socket
          FINSENSE_USER_POOL: !If [Hosted, !Ref Users, ""]
          FINSENSE_ISSUER: !If [Hosted, !Sub "https://cognito-idp.${AWS::Region}.amazonaws.com/${Users}", ""]
          FINSENSE_CLIENT_ID: !If [Hosted, !Ref WebClient, ""]
          FINSENSE_SIGN_IN_URL: !If [Hosted, !Sub "https://${SignInDomain}.auth.${AWS::Region}.amazoncognito.com", ""]
          FINSENSE_EDGE_SECRET: !Select [2, !Split [/, !Ref AWS::StackId]]
      Policies:
        - !Ref UseChats
        - !Ref WriteLog
        - !Ref Erase
        - !Ref ReadFiles
        - !Ref WriteFiles
        - !Ref ReadSettings
        - Statement:
            - Effect: Allow
              Action: lambda:InvokeFunction
              Resource: [!Ref MarketTools.Alias, !Ref DocumentsTools.Alias, !Ref LightTools.Alias]
            # To learn whose run a trace belongs to.
            - Effect: Allow
              Action: states:DescribeExecution
              Resource: !Sub arn:${AWS::Partition}:states:${AWS::Region}:${AWS::AccountId}:execution:${AWS::StackName}-turn:*
            - !If
              - Hosted
              - {Effect: Allow, Action: cognito-idp:AdminDeleteUser, Resource: !GetAtt Users.Arn}
              - !Ref AWS::NoValue

  HttpApi:
    Type: AWS::ApiGatewayV2::Api
    Properties:
      Name: !Sub ${AWS::StackName}-http
      ProtocolType: HTTP

  HttpIntegration:
    Type: AWS::ApiGatewayV2::Integration
    Properties:
      ApiId: !Ref HttpApi
      IntegrationType: AWS_PROXY
      IntegrationUri: !Ref Api.Alias
      PayloadFormatVersion: "2.0"

  HttpRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref HttpApi
      RouteKey: ANY /api/{proxy+}
      Target: !Sub integrations/${HttpIntegration}

  HttpStage:
    Type: AWS::ApiGatewayV2::Stage
    Properties:
      ApiId: !Ref HttpApi
      StageName: $default
      AutoDeploy: true
      DefaultRouteSettings:
        ThrottlingRateLimit: !Ref RequestsPerSecond
        ThrottlingBurstLimit: !Ref RequestsPerSecond

  HttpPermission:
    Type: AWS::Lambda::Permission
    Properties:
      Action: lambda:InvokeFunction
      FunctionName: !Ref Api.Alias
      Principal: apigateway.amazonaws.com
      SourceArn: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${HttpApi}/*

  # ---------------------------------------------------------------- Storage

  Chats:
    Type: AWS::DynamoDB::Table
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    Properties:
      TableName: !Sub ${AWS::StackName}-chats
      BillingMode: PAY_PER_REQUEST
      AttributeDefinitions:
        - {AttributeName: pk, AttributeType: S}
        - {AttributeName: sk, AttributeType: S}
        - {AttributeName: order, AttributeType: S}
      KeySchema:
        - {AttributeName: pk, KeyType: HASH}
        - {AttributeName: sk, KeyType: RANGE}
      LocalSecondaryIndexes:
        - IndexName: by-order
          KeySchema:
            - {AttributeName: pk, KeyType: HASH}
            - {AttributeName: order, KeyType: RANGE}
          Projection: {ProjectionType: ALL}
      SSESpecification: {SSEEnabled: true}
      PointInTimeRecoverySpecification: {PointInTimeRecoveryEnabled: true}
      TimeToLiveSpecification: {AttributeName: expires, Enabled: true}

  Files:
    Type: AWS::DynamoDB::Table
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    Properties:
      TableName: !Sub ${AWS::StackName}-files
      BillingMode: PAY_PER_REQUEST
      AttributeDefinitions:
        - {AttributeName: pk, AttributeType: S}
        - {AttributeName: sk, AttributeType: S}
      KeySchema:
        - {AttributeName: pk, KeyType: HASH}
        - {AttributeName: sk, KeyType: RANGE}
      SSESpecification: {SSEEnabled: true}
      PointInTimeRecoverySpecification: {PointInTimeRecoveryEnabled: true}
      TimeToLiveSpecification: {AttributeName: expires, Enabled: true}

  Events:
    Type: AWS::DynamoDB::Table
    Properties:
      TableName: !Sub ${AWS::StackName}-events
      BillingMode: PAY_PER_REQUEST
      AttributeDefinitions:
        - {AttributeName: pk, AttributeType: S}
        - {AttributeName: sk, AttributeType: S}
      KeySchema:
        - {AttributeName: pk, KeyType: HASH}
        - {AttributeName: sk, KeyType: RANGE}
      SSESpecification: {SSEEnabled: true}
      TimeToLiveSpecification: {AttributeName: expires, Enabled: true}

  Traces:
    Type: AWS::DynamoDB::Table
    Properties:
      TableName: !Sub ${AWS::StackName}-traces
      BillingMode: PAY_PER_REQUEST
      AttributeDefinitions:
        - {AttributeName: pk, AttributeType: S}
        - {AttributeName: sk, AttributeType: S}
      KeySchema:
        - {AttributeName: pk, KeyType: HASH}
        - {AttributeName: sk, KeyType: RANGE}
      SSESpecification: {SSEEnabled: true}
      TimeToLiveSpecification: {AttributeName: expires, Enabled: true}

  Cache:
    Type: AWS::DynamoDB::Table
    Properties:
      TableName: !Sub ${AWS::StackName}-cache
      BillingMode: PAY_PER_REQUEST
      AttributeDefinitions:
        - {AttributeName: pk, AttributeType: S}
        - {AttributeName: sk, AttributeType: S}
      KeySchema:
        - {AttributeName: pk, KeyType: HASH}
        - {AttributeName: sk, KeyType: RANGE}
      SSESpecification: {SSEEnabled: true}
      TimeToLiveSpecification: {AttributeName: expires, Enabled: true}

  Bucket:
    Type: AWS::S3::Bucket
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    Properties:
      BucketName: !Sub ${AWS::StackName}-${AWS::AccountId}-${AWS::Region}
      BucketEncryption:
        ServerSideEncryptionConfiguration:
          - ServerSideEncryptionByDefault: {SSEAlgorithm: AES256}
      CorsConfiguration: !If
        - Hosted
        - CorsRules:
            - AllowedMethods: [POST]
              AllowedOrigins:
                - !If [HasDomain, !Sub "https://${Domain}", !Sub "https://${Site.DomainName}"]
        - !Ref AWS::NoValue
      PublicAccessBlockConfiguration:
        BlockPublicAcls: true
        BlockPublicPolicy: true
        IgnorePublicAcls: true
        RestrictPublicBuckets: true
      LifecycleConfiguration:
        Rules:
          - {Prefix: expiring/, ExpirationInDays: 31, Status: Enabled}

  Settings:
    Type: AWS::SecretsManager::Secret
    Condition: Hosted
    Properties:
      Description: FinSense's keys and settings, as JSON. `finsense deploy` writes it.
      SecretString: "{}"

  # ---------------------------------------------------------------- What functions may do

  # With the rows of any table that are too large for it.
  UseChats:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: [dynamodb:GetItem, dynamodb:Query, dynamodb:PutItem, dynamodb:DeleteItem]
            Resource: [!GetAtt Chats.Arn, !Sub "${Chats.Arn}/index/by-order"]
          - Effect: Allow
            Action: [s3:GetObject, s3:PutObject, s3:DeleteObject]
            Resource:
              - !Sub arn:${AWS::Partition}:s3:::${AWS::StackName}-${AWS::AccountId}-${AWS::Region}/rows/*
              - !Sub arn:${AWS::Partition}:s3:::${AWS::StackName}-${AWS::AccountId}-${AWS::Region}/expiring/*

  WriteLog:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: [dynamodb:GetItem, dynamodb:Query, dynamodb:PutItem, dynamodb:UpdateItem, dynamodb:DeleteItem]
            Resource: !GetAtt Events.Arn
          - Effect: Allow
            Action: dynamodb:PutItem
            Resource: !GetAtt Traces.Arn
          - Effect: Allow
            Action: execute-api:ManageConnections
            Resource: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${SocketApi}/live/*/@connections/*

  Erase:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: dynamodb:BatchWriteItem
            Resource: [!GetAtt Chats.Arn, !GetAtt Events.Arn, !GetAtt Traces.Arn, !GetAtt Cache.Arn]
          - Effect: Allow
            Action: [dynamodb:Query, dynamodb:DeleteItem]
            Resource: [!GetAtt Traces.Arn, !GetAtt Cache.Arn]

  UseCache:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: [dynamodb:GetItem, dynamodb:BatchGetItem, dynamodb:PutItem, dynamodb:DeleteItem]
            Resource: !GetAtt Cache.Arn

  ReadFiles:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: [dynamodb:GetItem, dynamodb:Query]
            Resource: !GetAtt Files.Arn
          - Effect: Allow
            Action: s3:GetObject
            Resource:
              - !Sub arn:${AWS::Partition}:s3:::${AWS::StackName}-${AWS::AccountId}-${AWS::Region}/uploads/*
              - !Sub arn:${AWS::Partition}:s3:::${AWS::StackName}-${AWS::AccountId}-${AWS::Region}/files/*
          # Without it, S3 answers "denied" for a key that is not there.
          - Effect: Allow
            Action: s3:ListBucket
            Resource: !Sub arn:${AWS::Partition}:s3:::${AWS::StackName}-${AWS::AccountId}-${AWS::Region}

  WriteFiles:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: [dynamodb:PutItem, dynamodb:DeleteItem, dynamodb:BatchWriteItem]
            Resource: !GetAtt Files.Arn
          - Effect: Allow
            Action: [s3:PutObject, s3:DeleteObject]
            Resource:
              - !Sub arn:${AWS::Partition}:s3:::${AWS::StackName}-${AWS::AccountId}-${AWS::Region}/uploads/*
              - !Sub arn:${AWS::Partition}:s3:::${AWS::StackName}-${AWS::AccountId}-${AWS::Region}/files/*

  StartTurns:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: states:StartExecution
            Resource: !Sub arn:${AWS::Partition}:states:${AWS::Region}:${AWS::AccountId}:stateMachine:${AWS::StackName}-turn

  ReadSettings:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: secretsmanager:GetSecretValue
            Resource: !If [Hosted, !Ref Settings, !Sub "arn:${AWS::Partition}:secretsmanager:::secret:none"]

  # ---------------------------------------------------------------- Users

  Users:
    Type: AWS::Cognito::UserPool
    Condition: Hosted
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    Properties:
      UserPoolName: !Ref AWS::StackName
      UsernameAttributes: [email]
      UsernameConfiguration: {CaseSensitive: false}
      AutoVerifiedAttributes: [email]
      AccountRecoverySetting:
        RecoveryMechanisms: [{Name: verified_email, Priority: 1}]
      AdminCreateUserConfig:
        AllowAdminCreateUserOnly: !If [OpenSignUp, false, true]
        InviteMessageTemplate:
          EmailSubject: Your FinSense account
          EmailMessage: !Sub
            - Sign in at ${Address} as {username}, with the temporary password {####}
            - Address: !If [HasDomain, !Sub "https://${Domain}", !Sub "https://${Site.DomainName}"]
      Policies:
        PasswordPolicy: {MinimumLength: 12}
      LambdaConfig: {PreSignUp: !Ref SignUp.Alias}

  Operators:
    Type: AWS::Cognito::UserPoolGroup
    Condition: Hosted
    Properties:
      UserPoolId: !Ref Users
      GroupName: operators

  WebClient:
    Type: AWS::Cognito::UserPoolClient
    Condition: Hosted
    Properties:
      UserPoolId: !Ref Users
      GenerateSecret: false
      AllowedOAuthFlowsUserPoolClient: true
      AllowedOAuthFlows: [code]
      AllowedOAuthScopes: [openid, email]
      SupportedIdentityProviders: [COGNITO]
      PreventUserExistenceErrors: ENABLED
      CallbackURLs:
        - !If [HasDomain, !Sub "https://${Domain}/", !Sub "https://${Site.DomainName}/"]
      LogoutURLs:
        - !If [HasDomain, !Sub "https://${Domain}/", !Sub "https://${Site.DomainName}/"]

  # The classic hosted pages, which need no branding resource.
  SignInDomain:
    Type: AWS::Cognito::UserPoolDomain
    Condition: Hosted
    Properties:
      UserPoolId: !Ref Users
      Domain: !Sub finsense-${HttpApi}

  SignUp:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile, ContextPath: functions}
    Properties:
      CodeUri: functions/sign_up
      Handler: sign_up_handler.handle
      Timeout: 5
      Environment:
        Variables:
          FINSENSE_SIGN_UP_DOMAIN: !Ref SignUpDomain

  SignUpPermission:
    Type: AWS::Lambda::Permission
    Condition: Hosted
    Properties:
      Action: lambda:InvokeFunction
      FunctionName: !Ref SignUp.Alias
      Principal: cognito-idp.amazonaws.com
      SourceArn: !GetAtt Users.Arn

  # ---------------------------------------------------------------- The site

  SiteBucket:
    Type: AWS::S3::Bucket
    Condition: Hosted
    Properties:
      PublicAccessBlockConfiguration:
        BlockPublicAcls: true
        BlockPublicPolicy: true
        IgnorePublicAcls: true
        RestrictPublicBuckets: true

  SiteBucketPolicy:
    Type: AWS::S3::BucketPolicy
    Condition: Hosted
    Properties:
      Bucket: !Ref SiteBucket
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Principal: {Service: cloudfront.amazonaws.com}
            Action: s3:GetObject
            Resource: !Sub ${SiteBucket.Arn}/*
            Condition:
              StringEquals:
                AWS:SourceArn: !Sub arn:${AWS::Partition}:cloudfront::${AWS::AccountId}:distribution/${Site}

  SiteAccess:
    Type: AWS::CloudFront::OriginAccessControl
    Condition: Hosted
    Properties:
      OriginAccessControlConfig:
        Name: !Sub finsense-${HttpApi}
        OriginAccessControlOriginType: s3
        SigningBehavior: always
        SigningProtocol: sigv4

  # Not a custom error page, which would turn the API's 404s into the app as well.
  SiteRoutes:
    Type: AWS::CloudFront::Function
    Condition: Hosted
    Properties:
      Name: !Sub finsense-${HttpApi}
      AutoPublish: true
      FunctionConfig: {Comment: Serve the app at each of its own routes, Runtime: cloudfront-js-2.0}
      FunctionCode: |
        function handler(event) {
          if (!event.request.uri.includes(".")) event.request.uri = "/index.html";
          return event.request;
        }

  SiteHeaders:
    Type: AWS::CloudFront::ResponseHeadersPolicy
    Condition: Hosted
    Properties:
      ResponseHeadersPolicyConfig:
        Name: !Sub finsense-${HttpApi}
        SecurityHeadersConfig:
          ContentSecurityPolicy:
            Override: true
            ContentSecurityPolicy: !Sub >-
              default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self';
              base-uri 'none'; form-action 'none'; frame-ancestors 'none'; connect-src 'self'
              wss://${SocketApi}.execute-api.${AWS::Region}.${AWS::URLSuffix}
              https://finsense-${HttpApi}.auth.${AWS::Region}.amazoncognito.com
              https://${AWS::StackName}-${AWS::AccountId}-${AWS::Region}.s3.${AWS::Region}.${AWS::URLSuffix}
              https://${AWS::StackName}-${AWS::AccountId}-${AWS::Region}.s3.${AWS::URLSuffix}
          ContentTypeOptions: {Override: true}
          ReferrerPolicy: {Override: true, ReferrerPolicy: no-referrer}
          StrictTransportSecurity: {Override: true, AccessControlMaxAgeSec: 31536000}

  Site:
    Type: AWS::CloudFront::Distribution
    Condition: Hosted
    Properties:
      DistributionConfig:
        Enabled: true
        HttpVersion: http2and3
        Aliases: !If [HasDomain, [!Ref Domain], !Ref AWS::NoValue]
        ViewerCertificate: !If
          - HasDomain
          - AcmCertificateArn: !Ref Certificate
            SslSupportMethod: sni-only
            MinimumProtocolVersion: TLSv1.2_2021
          - !Ref AWS::NoValue
        Origins:
          - Id: app
            DomainName: !GetAtt SiteBucket.RegionalDomainName
            OriginAccessControlId: !GetAtt SiteAccess.Id
            S3OriginConfig: {OriginAccessIdentity: ""}
          - Id: api
            DomainName: !Sub ${HttpApi}.execute-api.${AWS::Region}.${AWS::URLSuffix}
            CustomOriginConfig: {OriginProtocolPolicy: https-only, OriginSSLProtocols: [TLSv1.2]}
            # Shows the API that the viewer's address in a request came from CloudFront.
            OriginCustomHeaders:
              - HeaderName: x-finsense-edge
                HeaderValue: !Select [2, !Split [/, !Ref AWS::StackId]]
        DefaultCacheBehavior:
          TargetOriginId: app
          ViewerProtocolPolicy: redirect-to-https
          Compress: true
          CachePolicyId: 658327ea-f89d-4fab-a63d-7e88639e58f6 # CachingOptimized
          ResponseHeadersPolicyId: !Ref SiteHeaders
          FunctionAssociations:
            - {EventType: viewer-request, FunctionARN: !GetAtt SiteRoutes.FunctionARN}
        CacheBehaviors:
          - PathPattern: /api/*
            TargetOriginId: api
            ViewerProtocolPolicy: https-only
            AllowedMethods: [GET, HEAD, OPTIONS, PUT, PATCH, POST, DELETE]
            CachePolicyId: 4135ea2d-6df8-44a3-9df3-4b5a84be39ad # CachingDisabled
            OriginRequestPolicyId: b689b0a8-53d0-40ab-baf2-68738e2966ac # AllViewerExceptHostHeader
            ResponseHeadersPolicyId: !Ref SiteHeaders

  # ---------------------------------------------------------------- Watching it

  Logs:
    Type: AWS::Logs::LogGroup
    Properties:
      RetentionInDays: 30

  Alarms:
    Type: AWS::SNS::Topic
    Condition: Hosted
    Properties:
      Subscription: !If [HasAlarmEmail, [{Protocol: email, Endpoint: !Ref AlarmEmail}], !Ref AWS::NoValue]

  FaultAlarm:
    Type: AWS::CloudWatch::Alarm
    Condition: Hosted
    Properties:
      AlarmDescription: FinSense's own code is failing. Search the logs for "fault".
      Namespace: !Ref AWS::StackName
      MetricName: Faults
      Dimensions: [{Name: service, Value: finsense}]
      Statistic: Sum
      Threshold: 3
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Period: 300
      EvaluationPeriods: 1
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Alarms]

  ExecutionAlarm:
    Type: AWS::CloudWatch::Alarm
    Condition: Hosted
    Properties:
      AlarmDescription: Executions of the state machine are failing.
      Namespace: AWS/States
      MetricName: ExecutionsFailed
      Dimensions: [{Name: StateMachineArn, Value: !Ref Turn}]
      Statistic: Sum
      Threshold: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Period: 300
      EvaluationPeriods: 1
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Alarms]

  ProviderAlarm:
    Type: AWS::CloudWatch::Alarm
    Condition: Hosted
    Properties:
      AlarmDescription: The model or a data provider is failing.
      Namespace: !Ref AWS::StackName
      MetricName: ProviderFailures
      Dimensions: [{Name: service, Value: finsense}]
      Statistic: Sum
      Threshold: 20
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Period: 300
      EvaluationPeriods: 1
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Alarms]

  SlowAlarm:
    Type: AWS::CloudWatch::Alarm
    Condition: Hosted
    Properties:
      AlarmDescription: Half of all answers take over 20 seconds to begin.
      Namespace: !Ref AWS::StackName
      MetricName: FirstWord
      Dimensions: [{Name: service, Value: finsense}]
      ExtendedStatistic: p50
      Threshold: 20000
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Period: 300
      EvaluationPeriods: 1
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Alarms]

  Dashboard:
    Type: AWS::CloudWatch::Dashboard
    Condition: Hosted
    Properties:
      DashboardBody: !Sub |
        {"widgets": [
          {"type": "metric", "width": 12, "properties": {"title": "Wait for the first word (ms)", "region": "${AWS::Region}",
            "stat": "p50", "metrics": [["${AWS::StackName}", "FirstWord", "service", "finsense"]]}},
          {"type": "metric", "width": 12, "properties": {"title": "Tokens", "region": "${AWS::Region}",
            "stat": "Sum", "metrics": [["${AWS::StackName}", "Tokens", "service", "finsense"]]}},
          {"type": "metric", "width": 12, "properties": {"title": "Provider failures", "region": "${AWS::Region}",
            "stat": "Sum", "metrics": [["${AWS::StackName}", "ProviderFailures", "service", "finsense"]]}},
          {"type": "metric", "width": 12, "properties": {"title": "Unverified figures", "region": "${AWS::Region}",
            "stat": "Sum", "metrics": [["${AWS::StackName}", "UnverifiedFigures", "service", "finsense"]]}}
        ]}

Outputs:
  Address:
    Condition: Hosted
    Value: !If [HasDomain, !Sub "https://${Domain}", !Sub "https://${Site.DomainName}"]
  SiteDomainName:
    Condition: Hosted
    Description: What a custom domain's DNS record should point to.
    Value: !GetAtt Site.DomainName
  SiteBucket:
    Condition: Hosted
    Value: !Ref SiteBucket
  HttpApiId:
    Value: !Ref HttpApi
  SocketApiId:
    Value: !Ref SocketApi
  ApiFunction:
    Value: !Ref Api
  SweeperFunction:
    Value: !Ref Sweeper.Alias
