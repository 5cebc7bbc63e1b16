# No YAML anchors here: CloudFormation does not resolve them.
Comment: >-
  One turn of a chat. This is the only agent loop. States carry ids and a summary;
  the content is in DynamoDB. Every task is safe to repeat.
QueryLanguage: JSONata
TimeoutSeconds: 1200
StartAt: Whose turn?
States:
  Whose turn?:
    Comment: A sub-agent is a child execution of this machine, with no first look or reflection.
    Type: Choice
    Choices:
      - Condition: "{% $states.input.agent = '' %}"
        Next: First look
    Default: Router

  First look:
    Type: Task
    Resource: ${FirstLook}
    TimeoutSeconds: 30
    Retry: [{ErrorEquals: [States.ALL], IntervalSeconds: 1, MaxAttempts: 2}]
    Catch:
      - ErrorEquals: [States.ALL]
        Output: >-
          {% {"ref": $states.input.ref, "agent": $states.input.agent,
          "error": $states.errorOutput.Error} %}
        Next: Close
    Next: What next?

  What next?:
    Type: Choice
    Choices:
      - Condition: "{% $count($states.input.calls) > 0 %}"
        Next: Tools
      - Condition: "{% $states.input.step < 0 %}"
        Next: Router
    Default: Close

  Tools:
    Type: Map
    Items: "{% $states.input.calls %}"
    ItemProcessor:
      StartAt: Tool or sub-agent?
      States:
        Tool or sub-agent?:
          Type: Choice
          Choices:
            - Condition: "{% $states.input.executor = 'agent' %}"
              Next: Sub-agent
          Default: Tool
        Sub-agent:
          Comment: However it ends, Tool then collects its findings.
          Type: Task
          Resource: arn:aws:states:::states:startExecution.sync:2
          Arguments:
            StateMachineArn: "{% $states.context.StateMachine.Id %}"
            Name: "{% $states.input.ref.run & '-' & $states.input.label %}"
            Input: '{% {"ref": $states.input.ref, "agent": $states.input.label} %}'
          Output: "{% $states.input %}"
          TimeoutSeconds: 900
          Catch:
            - ErrorEquals: [States.ALL]
              Output: "{% $states.input %}"
              Next: Tool
          Next: Tool
        Tool:
          Type: Task
          Resource: arn:aws:states:::lambda:invoke
          Arguments:
            FunctionName: >-
              {% $lookup({"market": "${MarketTools}", "documents": "${DocumentsTools}",
              "light": "${LightTools}", "agent": "${LightTools}"}, $states.input.executor) %}
            Payload: "{% $states.input %}"
          Output: "{% $states.result.Payload %}"
          TimeoutSeconds: 90
          Retry: [{ErrorEquals: [States.ALL], IntervalSeconds: 1, MaxAttempts: 2}]
          Catch:
            - ErrorEquals: [States.ALL]
              Output: '{% {"tool": $states.input.tool, "error": $states.errorOutput.Error} %}'
              Next: Tool crashed
          End: true
        Tool crashed:
          Comment: The next step finds no result for this call, and carries on without it.
          Type: Pass
          End: true
    Output: >-
      {% {"ref": $states.input.ref, "agent": $states.input.agent, "step": $states.input.step,
      "results": $states.result} %}
    Next: Which step?

  Which step?:
    Type: Choice
    Choices:
      - Condition: "{% $states.input.step < 0 %}"
        Next: Router
    Default: Responder

  Router:
    Type: Task
    Resource: ${Router}
    TimeoutSeconds: 900
    Retry: [{ErrorEquals: [States.ALL], IntervalSeconds: 1, MaxAttempts: 2}]
    Catch:
      - ErrorEquals: [States.ALL]
        Output: >-
          {% {"ref": $states.input.ref, "agent": $states.input.agent,
          "error": $states.errorOutput.Error} %}
        Next: Close
    Next: What next?

  Responder:
    Type: Task
    Resource: ${Responder}
    TimeoutSeconds: 900
    Retry: [{ErrorEquals: [States.ALL], IntervalSeconds: 1, MaxAttempts: 2}]
    Catch:
      - ErrorEquals: [States.ALL]
        Output: >-
          {% {"ref": $states.input.ref, "agent": $states.input.agent,
          "error": $states.errorOutput.Error} %}
        Next: Close
    Next: What next?

  Close:
    Type: Task
    Resource: ${Closer}
    TimeoutSeconds: 300
    Retry: [{ErrorEquals: [States.ALL], IntervalSeconds: 1, MaxAttempts: 2}]
    End: true
