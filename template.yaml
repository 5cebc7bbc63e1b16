AWSTemplateFormatVersion: "2010-09-09"
Transform: AWS::Serverless-2016-10-31
Description: FinSense, a financial copilot whose figures can be trusted.

Parameters:
  LocalEndpoint:
    Type: String
    Default: ""
    Description: Set by `finsense serve` to its own host and port. Leave it empty on AWS.

Conditions:
  OnAws: !Equals [!Ref LocalEndpoint, ""]

Globals:
  Function:
    Runtime: python3.13
    Architectures: [x86_64]
    MemorySize: 1024
    Timeout: 29
    Tracing: Active
    Layers: [!Ref Core]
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
        FINSENSE_SOCKET_ENDPOINT: !If
          - OnAws
          - !Sub https://${SocketApi}.execute-api.${AWS::Region}.${AWS::URLSuffix}/live
          - !Sub http://${LocalEndpoint}/_aws/execute-api/${SocketApi}/live
        FINSENSE_LOCAL_USER: !If [OnAws, "", local]

Resources:
  Core:
    Type: AWS::Serverless::LayerVersion
    Properties:
      ContentUri: layers/core
      CompatibleRuntimes: [python3.13]
      CompatibleArchitectures: [x86_64]
    Metadata:
      BuildMethod: makefile
      BuildArchitecture: x86_64

  # Storage

  Chats:
    Type: AWS::DynamoDB::Table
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
      TimeToLiveSpecification: {AttributeName: expires, Enabled: true}

  Files:
    Type: AWS::DynamoDB::Table
    Properties:
      TableName: !Sub ${AWS::StackName}-files
      BillingMode: PAY_PER_REQUEST
      AttributeDefinitions:
        - {AttributeName: pk, AttributeType: S}
        - {AttributeName: sk, AttributeType: S}
      KeySchema:
        - {AttributeName: pk, KeyType: HASH}
        - {AttributeName: sk, KeyType: RANGE}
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
      TimeToLiveSpecification: {AttributeName: expires, Enabled: true}

  Bucket:
    Type: AWS::S3::Bucket
    Properties:
      BucketName: !Sub ${AWS::StackName}-${AWS::AccountId}-${AWS::Region}
      PublicAccessBlockConfiguration:
        BlockPublicAcls: true
        BlockPublicPolicy: true
        IgnorePublicAcls: true
        RestrictPublicBuckets: true
      LifecycleConfiguration:
        Rules:
          - {Prefix: expiring/, ExpirationInDays: 31, Status: Enabled}

  # What every function that takes part in a run needs.
  RunPolicy:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: [dynamodb:GetItem, dynamodb:Query, dynamodb:PutItem, dynamodb:UpdateItem, dynamodb:DeleteItem, dynamodb:BatchWriteItem]
            Resource:
              - !GetAtt Chats.Arn
              - !Sub ${Chats.Arn}/index/by-order
              - !GetAtt Events.Arn
              - !GetAtt Traces.Arn
              - !GetAtt Files.Arn
              - !GetAtt Cache.Arn
          - Effect: Allow
            Action: [s3:GetObject, s3:PutObject, s3:DeleteObject]
            Resource: !Sub arn:${AWS::Partition}:s3:::${AWS::StackName}-${AWS::AccountId}-${AWS::Region}/*
          - Effect: Allow
            Action: execute-api:ManageConnections
            Resource: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${SocketApi}/live/POST/@connections/*

  # The agent

  Turn:
    Type: AWS::Serverless::StateMachine
    Properties:
      Name: !Sub ${AWS::StackName}-turn
      DefinitionUri: workflows/turn.asl.yaml
      Tracing: {Enabled: true}
      DefinitionSubstitutions:
        FirstLook: !GetAtt FirstLook.Arn
        Router: !GetAtt Router.Arn
        Responder: !GetAtt Responder.Arn
        MarketTools: !GetAtt MarketTools.Arn
        DocumentsTools: !GetAtt DocumentsTools.Arn
        LightTools: !GetAtt LightTools.Arn
        Closer: !GetAtt Closer.Arn
      Policies:
        - LambdaInvokePolicy: {FunctionName: !Ref FirstLook}
        - LambdaInvokePolicy: {FunctionName: !Ref Router}
        - LambdaInvokePolicy: {FunctionName: !Ref Responder}
        - LambdaInvokePolicy: {FunctionName: !Ref MarketTools}
        - LambdaInvokePolicy: {FunctionName: !Ref DocumentsTools}
        - LambdaInvokePolicy: {FunctionName: !Ref LightTools}
        - LambdaInvokePolicy: {FunctionName: !Ref Closer}
        # Starting sub-agents, and waiting for them.
        - StepFunctionsExecutionPolicy: {StateMachineName: !Sub "${AWS::StackName}-turn"}
        - Statement:
            - Effect: Allow
              Action: [states:DescribeExecution, states:StopExecution]
              Resource: !Sub arn:${AWS::Partition}:states:${AWS::Region}:${AWS::AccountId}:execution:${AWS::StackName}-turn:*
            - Effect: Allow
              Action: [events:PutTargets, events:PutRule, events:DescribeRule]
              Resource: !Sub arn:${AWS::Partition}:events:${AWS::Region}:${AWS::AccountId}:rule/StepFunctionsGetEventsForStepFunctionsExecutionRule

  FirstLook:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: functions/first_look
      Handler: first_look_handler.handle
      Policies: [!Ref RunPolicy]

  Router:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: functions/router
      Handler: router_handler.handle
      Timeout: 890
      Policies: [!Ref RunPolicy]

  Responder:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: functions/responder
      Handler: responder_handler.handle
      Timeout: 890
      Policies: [!Ref RunPolicy]

  MarketTools:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: functions/market_tools
      Handler: market_tools_handler.handle
      Timeout: 80
      MemorySize: 1769
      Policies: [!Ref RunPolicy]

  DocumentsTools:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: functions/documents_tools
      Handler: documents_tools_handler.handle
      Timeout: 80
      MemorySize: 1769
      Policies: [!Ref RunPolicy]

  LightTools:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: functions/light_tools
      Handler: light_tools_handler.handle
      Timeout: 80
      Policies: [!Ref RunPolicy]

  Closer:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: functions/closer
      Handler: closer_handler.handle
      Timeout: 290
      Policies: [!Ref RunPolicy]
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

  # Daily briefs and settling forecasts. Every time zone is a whole number of quarter hours from UTC.
  Sweeper:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: functions/sweeper
      Handler: sweeper_handler.handle
      Timeout: 840
      Policies:
        - !Ref RunPolicy
        - StepFunctionsExecutionPolicy: {StateMachineName: !Sub "${AWS::StackName}-turn"}
      Events:
        Sweep:
          Type: ScheduleV2
          Properties:
            ScheduleExpression: cron(0/15 * * * ? *)

  FileReader:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: functions/file_reader
      Handler: file_reader_handler.handle
      Timeout: 300
      MemorySize: 2048
      Policies: [!Ref RunPolicy]
      Events:
        Uploaded:
          Type: S3
          Properties:
            Bucket: !Ref Bucket
            Events: s3:ObjectCreated:*
            Filter: {S3Key: {Rules: [{Name: prefix, Value: uploads/}]}}

  # The socket

  Socket:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: functions/socket
      Handler: socket_handler.handle
      Policies:
        - !Ref RunPolicy
        - StepFunctionsExecutionPolicy: {StateMachineName: !Sub "${AWS::StackName}-turn"}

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
      IntegrationUri: !Sub arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${Socket.Arn}/invocations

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

  SocketPermission:
    Type: AWS::Lambda::Permission
    Properties:
      Action: lambda:InvokeFunction
      FunctionName: !Ref Socket
      Principal: apigateway.amazonaws.com
      SourceArn: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${SocketApi}/*

  # The HTTP API

  Api:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: functions/api
      Handler: api_handler.handle
      Environment:
        Variables:
          FINSENSE_MARKET_EXECUTOR: !Ref MarketTools
          FINSENSE_DOCUMENTS_EXECUTOR: !Ref DocumentsTools
          FINSENSE_LIGHT_EXECUTOR: !Ref LightTools
          FINSENSE_SOCKET_URL: !If
            - OnAws
            - !Sub wss://${SocketApi}.execute-api.${AWS::Region}.${AWS::URLSuffix}/live
            - /socket
      Policies:
        - !Ref RunPolicy
        - LambdaInvokePolicy: {FunctionName: !Ref MarketTools}
        - LambdaInvokePolicy: {FunctionName: !Ref DocumentsTools}
        - LambdaInvokePolicy: {FunctionName: !Ref LightTools}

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
      IntegrationUri: !GetAtt Api.Arn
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

  HttpPermission:
    Type: AWS::Lambda::Permission
    Properties:
      Action: lambda:InvokeFunction
      FunctionName: !Ref Api
      Principal: apigateway.amazonaws.com
      SourceArn: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${HttpApi}/*

Outputs:
  HttpApiId:
    Value: !Ref HttpApi
  SocketApiId:
    Value: !Ref SocketApi
  SweeperFunction:
    Value: !Ref Sweeper
